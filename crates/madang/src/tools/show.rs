use std::io::Write;

use madang_core::content::Source;
use madang_core::{Game, unknown};
use madang_lab::targets::Targets;
use serde_json::{Map, Value, json};

use super::print_json;
use crate::{Done, cli};

pub fn show<G: Game>(source: &Source, show: &cli::Show, out: &mut dyn Write) -> Done {
    let tables = tables::<G>(source)?;
    let Some(name) = &show.table else {
        if show.json {
            return print_json(&tables.keys().collect::<Vec<_>>(), out);
        }
        return Ok(tables.keys().try_for_each(|name| writeln!(out, "{name}"))?);
    };
    let rows = rows(name, tables.get(name).ok_or_else(|| unknown("table", name, tables.keys()))?);
    if show.json {
        return print_json(&rows, out);
    }
    for row in &rows {
        writeln!(out, "{}", row["id"].as_str().unwrap_or(name))?;
        print_fields(row, out)?;
    }
    Ok(())
}

fn tables<G: Game>(source: &Source) -> Done<Map<String, Value>> {
    // By way of text, so that an `f32` shows as 0.1 and not as 0.10000000149.
    let mut tables: Map<String, Value> = serde_json::from_str(&serde_json::to_string(&source.load::<G>()?)?)?;
    tables.insert("targets".to_owned(), serde_json::to_value(Targets::load::<G>(source)?)?);
    let keys = G::SETUP_KEYS.iter().map(|(key, about)| json!({ "id": key, "about": about }));
    tables.insert("setup".to_owned(), keys.collect());
    tables.insert("bots".to_owned(), G::BOTS.iter().map(|bot| json!({ "id": bot })).collect());
    Ok(tables)
}

/// A file of settings is a table of one row.
fn rows(name: &str, table: &Value) -> Vec<Value> {
    match table {
        Value::Array(rows) => rows.clone(),
        Value::Object(fields) => vec![[("id".to_owned(), name.into())].into_iter().chain(fields.clone()).collect()],
        value => vec![json!({ "id": name, "value": value })],
    }
}

fn print_fields(row: &Value, out: &mut dyn Write) -> Done {
    for (field, value) in
        row.as_object().into_iter().flatten().filter(|(field, value)| *field != "id" && !value.is_null())
    {
        match value {
            Value::Array(items) if items.iter().any(Value::is_object) => {
                items.iter().enumerate().try_for_each(|(index, item)| writeln!(out, "  {field}.{index}: {item}"))?;
            }
            Value::String(text) => writeln!(out, "  {field}: {text}")?,
            value => writeln!(out, "  {field}: {value}")?,
        }
    }
    Ok(())
}
