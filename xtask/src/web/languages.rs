//! What the loading page knows of each language.

#[path = "../../../app/locales/join.rs"]
mod join;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wildsum_words::Locale;

use crate::run::root;

/// `publish` takes a translation's tag and text, and gives its address.
pub fn describe(mut publish: impl FnMut(&str, String) -> String) -> Result<Value> {
    let (mut list, mut english) = (Vec::new(), BTreeMap::new());
    for locale @ Locale { tag, serves, .. } in Locale::ALL {
        let text = join::join(&root().join("app/locales").join(tag))
            .with_context(|| format!("cannot read app/locales/{tag}"))?;
        let own = text.lines().filter_map(|line| {
            let (key, words) = line.strip_prefix("page-")?.split_once('=')?;
            Some((key.trim().to_owned(), words.trim().to_owned()))
        });
        let words: BTreeMap<_, _> = english.clone().into_iter().chain(own).collect();
        let file = (locale != Locale::ENGLISH).then(|| publish(tag, text));
        list.push(json!({ "tag": tag, "serves": serves, "file": file, "words": words }));
        if file.is_none() {
            english = words;
        }
    }
    Ok(list.into())
}
