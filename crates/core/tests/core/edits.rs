use crate::source;

const BUILT_IN: &str =
    r#"[{"id": "a", "hp": 1, "rows": [{"x": 1}, {"x": 2}]}, {"id": "b.c", "hp": 2, "form": {"y": 3}}]"#;

fn edited(file: Option<&[u8]>, path: &str) -> Result<Vec<u8>, String> {
    source(&[("things.json", BUILT_IN)]).edited(file, path, "7.5")
}

fn json(file: Option<&str>, path: &str) -> String {
    let bytes = edited(file.map(str::as_bytes), path).unwrap();
    serde_json::from_slice::<serde_json::Value>(&bytes).unwrap().to_string()
}

#[test]
fn an_edit_changes_the_number_and_no_other_byte_in_any_encoding() {
    let file = |hp| format!("// 체력\r\n[\r\n\t{{ \"id\" : \"a\",   \"hp\":{hp} /* 낮다 */, }},\r\n]");
    let encodings: [fn(String) -> Vec<u8>; 5] = [
        String::into_bytes,
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::EUC_KR.encode(&text).0.into_owned(),
    ];
    for encode in encodings {
        assert_eq!(edited(Some(&encode(file("1"))), "things.a.hp"), Ok(encode(file("7.5"))));
    }
}

#[test]
fn an_edit_adds_what_the_file_lacks() {
    assert_eq!(json(None, "things.b.c.form.y"), r#"[{"id":"b.c","form":{"y":7.5}}]"#);
    // An inner list replaces the built-in one, so its other items come along.
    assert_eq!(json(Some(r#"[{"id":"a"}]"#), "things.a.rows.1.x"), r#"[{"id":"a","rows":[{"x":1},{"x":7.5}]}]"#);
    assert_eq!(json(Some(r#"[{"id":"b.c","hp":4}]"#), "things.*.hp"), r#"[{"id":"b.c","hp":7.5},{"id":"a","hp":7.5}]"#);
    assert_eq!(edited(None, "things.z.hp"), Err("`things.z.hp` does not lead to a number".to_owned()));
}
