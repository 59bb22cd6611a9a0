//! Notes and causes are serialized as they print.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::read::{Malformed, Note};

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Malformed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut malformed = serializer.serialize_struct("Malformed", 2)?;
        malformed.serialize_field("text", self.text())?;
        malformed.serialize_field("cause", &self.to_string())?;
        malformed.end()
    }
}
