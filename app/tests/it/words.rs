//! The calls of `t!` in the source, the English Fluent files and their translations must match.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};
use wildsum::words::Locale;

type Names = BTreeSet<String>;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message mentions: arguments, and other messages.
#[derive(Default)]
struct Message {
    arguments: Names,
    /// The arguments that it shows, and does not only choose by.
    shown: Names,
    /// The words that it chooses by, less the categories of plurals.
    choices: Names,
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
                let shown = self.shown.clone();
                self.read_inline(selector);
                self.shown = shown;
                self.choices
                    .extend(variants.iter().filter_map(|each| match each.key {
                        VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                            Some(name.into())
                        }
                        _ => None,
                    }));
                variants.iter().for_each(|each| self.read(&each.value));
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
                self.shown.insert(id.name.into());
            }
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
    // The page asks for its own words by the rest of their keys.
    let page = read_all("web/assets", "js") + &read_all("web/index.html", "html");
    let is_asked = |key: &&str| {
        [format!("\"{key}\""), format!("words.{key}")]
            .iter()
            .any(|it| page.contains(it))
    };
    let english = read_all("locales/en", "ftl");
    let page_keys = english
        .lines()
        .filter_map(|it| it.strip_prefix("page-")?.split(' ').next());
    let page_calls = page_keys
        .filter(is_asked)
        .map(|key| format!("t!(\"page-{key}\");"));
    let mut problems = mismatches(
        &(read_all("src", "rs") + &String::from_iter(page_calls)),
        &english,
    );
    let node = read_all("../ranking-node/locales/en.ftl", "ftl");
    problems.extend(mismatches(&read_all("../ranking-node/src", "rs"), &node));
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// One kind of name in a message and in all that it refers to.
fn gathered(all: &BTreeMap<String, Message>, key: &str, pick: fn(&Message) -> &Names) -> Names {
    let Some(message) = all.get(key) else {
        return [format!("a reference to {key}")].into();
    };
    let further = (message.references.iter()).flat_map(|other| gathered(all, other, pick));
    pick(message).iter().cloned().chain(further).collect()
}

fn mistranslations(english: &str, translation: &str) -> Vec<String> {
    let both = [english, translation].map(messages);
    let extra = both[1].keys().filter(|key| !both[0].contains_key(*key));
    let mut problems = Vec::from_iter(extra.map(|key| format!("{key} is not in English")));
    for key in both[0].keys() {
        if !both[1].contains_key(key) {
            problems.push(format!("{key} is missing"));
            continue;
        }
        let each =
            |pick: fn(&Message) -> &Names| both.each_ref().map(|all| gathered(all, key, pick));
        let [given, used] = each(|it| &it.arguments);
        let [shown, kept] = each(|it| &it.shown);
        let [offered, chosen] = each(|it| &it.choices);
        problems.extend(
            used.difference(&given)
                .map(|it| format!("{key} is not given {it}")),
        );
        let lost = shown.difference(&kept);
        problems.extend(lost.map(|it| format!("{key} leaves out {it}")));
        let flags = ["yes", "no", "you", "shared", "present"];
        let unknown = chosen
            .difference(&offered)
            .filter(|it| !flags.contains(&it.as_str()));
        problems.extend(unknown.map(|it| format!("{key} chooses by {it}")));
    }
    problems
}

#[test]
fn every_translation_has_every_key_and_placeholder() {
    let mut problems = Vec::new();
    for place in ["locales/TAG", "../ranking-node/locales/TAG.ftl"] {
        let read = |tag| read_all(&place.replace("TAG", tag), "ftl");
        for Locale { tag, .. } in &Locale::ALL[1..] {
            let found = mistranslations(&read("en"), &read(tag));
            problems.extend(found.iter().map(|it| format!("{tag}: {it}")));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn each_kind_of_mistranslation_is_found() {
    let english = "a = { $name } won\nb = B\nc = { $colour ->\n [red] Red\n *[blue] Blue\n}\n";
    let spanish = "a = { $nombre } ganó\nd = D\nc = { $colour ->\n [rojo] Rojo\n *[blue] Azul\n}\n";
    let expected = [
        "d is not in English",
        "a is not given nombre",
        "a leaves out name",
        "b is missing",
        "c chooses by rojo",
    ];
    assert_eq!(mistranslations(english, spanish), expected);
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
