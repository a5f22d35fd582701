//! The calls of `t!` in the source and the English Fluent files must match exactly.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// What a message mentions: arguments, and other messages.
#[derive(Default)]
struct Message {
    arguments: Names,
    references: Names,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                variants.iter().for_each(|each| self.read(&each.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.extend([id.name.into()]);
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                (arguments.positional.iter()).for_each(|each| self.read_inline(each));
            }
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            _ => {}
        }
    }
}

fn messages(source: &str) -> BTreeMap<String, Message> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        let damaged = &source[errors[0].slice.clone().unwrap_or_default()];
        panic!("{}:\n{damaged}", errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(entry) = entry {
            let (key, mut message) = (entry.id.name, Message::default());
            message.read(&entry.value.unwrap_or_else(|| panic!("{key} is empty")));
            let earlier = messages.insert(key.to_owned(), message);
            assert!(earlier.is_none(), "{key} is written twice");
        }
    }
    messages
}

/// Each call's key and the names of its arguments.
fn calls(tokens: TokenStream) -> Vec<(String, Names)> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let inside = Vec::from_iter(group.stream());
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..at]
            && (name == "t" && bang.as_char() == '!')
            && let [TokenTree::Literal(key), rest @ ..] = &inside[..]
        {
            let names = rest.windows(2).filter_map(|pair| match pair {
                [TokenTree::Punct(comma), name] if comma.as_char() == ',' => Some(name.to_string()),
                _ => None,
            });
            found.push((key.to_string().replace('"', ""), names.collect()));
        }
        found.extend(calls(group.stream()));
    }
    found
}

fn mismatches(code: &str, fluent: &str) -> Vec<String> {
    let messages = messages(fluent);
    let mut unused = BTreeSet::from_iter(messages.keys());
    let mut problems = Vec::new();
    for (key, given) in calls(code.parse().unwrap()) {
        let (mut wanted, mut pending) = (Names::new(), vec![&key]);
        while let Some(next) = pending.pop() {
            let Some(message) = messages.get(next) else {
                problems.push(format!("{next} is missing"));
                continue;
            };
            unused.remove(next);
            wanted.extend(message.arguments.clone());
            pending.extend(&message.references);
        }
        if messages.contains_key(&key) && wanted != given {
            problems.push(format!("{key} takes {wanted:?} but is given {given:?}"));
        }
    }
    problems.extend(unused.iter().map(|key| format!("{key} is unused")));
    problems
}

/// The text of every file under `folder` that has this `ending`.
fn read_all(folder: &str, ending: &str) -> String {
    let mut pending: Vec<PathBuf> = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    let mut text = String::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|its| its == ending) {
            text += &(fs::read_to_string(path).unwrap() + "\n");
        }
    }
    text
}

#[test]
fn every_key_exists_with_its_arguments_and_none_is_unused() {
    let problems = mismatches(&read_all("src", "rs"), &read_all("locales/en", "ftl"));
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let code = r#"f(t!("lost"), t!("greeting", name, age = g(1, 2)))"#;
    let fluent = "greeting = Hello, { who }\nwho = { $name }\nspare = Spare\n";
    let expected = [
        "lost is missing",
        r#"greeting takes {"name"} but is given {"age", "name"}"#,
        "spare is unused",
    ];
    assert_eq!(mismatches(code, fluent), expected);
}
