//! Going through the fields of an operation's output, by the names that its `Serialize` derive gives.
//!
//! `serde_json::to_value` would do this too, but builds a tree for each result, which takes longer than
//! solving a puzzle does.

use std::io;

use serde::ser::{Error as _, Impossible, SerializeStruct};
use serde::{Serialize, Serializer};
use serde_json::Error;
use serde_json::ser::Formatter;

/// Calls `visit` with the name of each field of `output`, in order, and its value as JSON. Bytes
/// stand for a string that has nothing to escape.
///
/// # Panics
///
/// Unless `output` serializes as a struct or as `()`.
#[inline]
pub fn for_each_field(output: &impl Serialize, visit: impl FnMut(&'static str, &[u8])) {
    output.serialize(Fields { visit, json: Vec::new() }).expect("an output is a struct");
}

/// The names of an output's fields, in order.
pub fn names_of<T: Serialize + Default>() -> Vec<&'static str> {
    let mut names = Vec::new();
    for_each_field(&T::default(), |name, _| names.push(name));
    names
}

/// Searching a grid's line for characters to escape would cost a tenth of a bulk run.
struct BytesAsText;

impl Formatter for BytesAsText {
    #[inline]
    fn write_byte_array<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        text: &[u8],
    ) -> io::Result<()> {
        [b"\"", text, b"\""].iter().try_for_each(|part| out.write_all(part))
    }
}

struct Fields<F> {
    visit: F,
    json: Vec<u8>,
}

impl<F: FnMut(&'static str, &[u8])> SerializeStruct for Fields<F> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Result<(), Error> {
        self.json.clear();
        value
            .serialize(&mut serde_json::Serializer::with_formatter(&mut self.json, BytesAsText))?;
        (self.visit)(name, &self.json);
        Ok(())
    }

    fn end(self) -> Result<(), Error> {
        Ok(())
    }
}

/// The methods of `Serializer` for everything that is not a struct.
macro_rules! refuse {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) -> $ok:ty;)*) => {$(
        fn $method $(<$value: Serialize + ?Sized>)? (self $(, _: $argument)*) -> Result<$ok, Error> {
            Err(Error::custom("not a struct"))
        }
    )*};
}

type Never = Impossible<(), Error>;
type Name = &'static str;

impl<F: FnMut(&'static str, &[u8])> Serializer for Fields<F> {
    type Ok = ();
    type Error = Error;
    type SerializeStruct = Self;
    type SerializeSeq = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    fn serialize_struct(mut self, _: Name, _: usize) -> Result<Self, Error> {
        // Room for a 9×9 grid, so that the usual output allocates once.
        self.json.reserve(128);
        Ok(self)
    }

    fn serialize_unit(self) -> Result<(), Error> {
        Ok(())
    }

    refuse! {
        serialize_i8(i8) -> (); serialize_i16(i16) -> (); serialize_i32(i32) -> (); serialize_i64(i64) -> ();
        serialize_u8(u8) -> (); serialize_u16(u16) -> (); serialize_u32(u32) -> (); serialize_u64(u64) -> ();
        serialize_f32(f32) -> (); serialize_f64(f64) -> (); serialize_bool(bool) -> ();
        serialize_char(char) -> (); serialize_str(&str) -> (); serialize_bytes(&[u8]) -> ();
        serialize_none() -> (); serialize_some<T>(&T) -> ();
        serialize_unit_struct(Name) -> (); serialize_unit_variant(Name, u32, Name) -> ();
        serialize_newtype_struct<T>(Name, &T) -> (); serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_seq(Option<usize>) -> Never; serialize_map(Option<usize>) -> Never;
        serialize_tuple(usize) -> Never; serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }
}
