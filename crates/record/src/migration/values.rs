//! Picking CBOR values apart.

use ciborium::Value;

pub fn field<'a>(map: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    let mut entries = map.as_map_mut()?.iter_mut();
    entries.find(|(key, _)| key.as_text() == Some(name)).map(|(_, value)| value)
}

pub fn at<'a>(value: &'a mut Value, path: &[&str]) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, name| field(value, name))
}

/// Removes a field and returns it; null if there is none.
pub fn take(map: &mut Value, name: &str) -> Value {
    let Some(entries) = map.as_map_mut() else { return Value::Null };
    let place = entries.iter().position(|(key, _)| key.as_text() == Some(name));
    place.map_or(Value::Null, |place| entries.remove(place).1)
}

pub fn set(map: &mut Value, name: &str, value: impl Into<Value>) -> Option<()> {
    take(map, name);
    map.as_map_mut()?.push((name.into(), value.into()));
    Some(())
}

/// Renames those of these fields that it has.
pub fn rename(map: &mut Value, names: &[(&str, &str)]) {
    for (key, _) in map.as_map_mut().into_iter().flatten() {
        if let Some(&(_, new)) = names.iter().find(|(old, _)| key.as_text() == Some(old)) {
            *key = new.into();
        }
    }
}

/// The members of a list; of anything else, none.
pub fn each(list: &mut Value) -> impl Iterator<Item = &mut Value> {
    list.as_array_mut().into_iter().flatten()
}

/// The same for the list at the end of a path, which may be missing.
pub fn each_at<'a>(
    value: &'a mut Value,
    path: &[&str],
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    at(value, path).into_iter().flat_map(each)
}

pub fn number(value: &Value) -> Option<i64> {
    value.as_integer()?.try_into().ok()
}

pub fn record<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Map(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
}

/// A case of an enum, with named fields.
pub fn case<const N: usize>(name: &str, fields: [(&str, Value); N]) -> Value {
    record([(name, record(fields))])
}

/// The name of a case of an enum, and what it holds.
pub fn split_case(value: Value) -> Option<(String, Value)> {
    match value {
        Value::Text(name) => Some((name, Value::Null)),
        other => {
            let (name, content) = other.into_map().ok()?.pop()?;
            Some((name.into_text().ok()?, content))
        }
    }
}

pub fn members<const N: usize>(list: Value) -> Option<[Value; N]> {
    list.into_array().ok()?.try_into().ok()
}
