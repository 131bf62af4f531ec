//! What the rows of every table have in common.

/// `==` for names, while tables are built at compile time.
pub(super) const fn same_name(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        a = a_rest;
        b = b_rest;
    }
    a.is_empty() && b.is_empty()
}

/// Defines a row of a table. `new` takes the fields in parentheses and gives the rest their
/// defaults; each of those has a method of its own name that sets it, even if it is in one of the
/// parts that follow.
macro_rules! table_row {
    (
        $(#[$doc:meta])*
        $row:ident($($(#[$key_doc:meta])* $key:ident: $key_type:ty,)*) {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = $default:expr,)*
        }
        $(
            $(#[$part_doc:meta])*
            $part:ident: $spec:ident {
                $($(#[$inner_doc:meta])* $inner:ident: $inner_type:ty = $inner_default:expr,)*
            }
        )*
    ) => {
        $(
            $(#[$part_doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $spec {
                $($(#[$inner_doc])* pub $inner: $inner_type,)*
            }
        )*

        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $row {
            $($(#[$key_doc])* pub $key: $key_type,)*
            $($(#[$field_doc])* pub $field: $type,)*
            $($(#[$part_doc])* pub $part: $spec,)*
        }

        impl $row {
            /// A plain one, for the other methods to fill in.
            pub const fn new($($key: $key_type),*) -> Self {
                Self { $($key,)* $($field: $default,)* $($part: $spec { $($inner: $inner_default,)* },)* }
            }

            /// The row of `table` with this name, to reuse or change in another table.
            ///
            /// # Panics
            /// If there is none, which in a constant is a compile error.
            pub const fn from_table(table: &[Self], name: &str) -> Self {
                table[Self::place_in(table, name)]
            }

            /// Where in `table` the row with this name is. It panics likewise.
            pub const fn place_in(table: &[Self], name: &str) -> usize {
                let mut place = 0;
                while !super::table::same_name(table[place].name, name) {
                    place += 1;
                    assert!(place < table.len(), "the table has no row of that name");
                }
                place
            }

            $(
                #[doc = concat!("Sets `", stringify!($field), "`.")]
                #[must_use]
                pub const fn $field(self, $field: $type) -> Self {
                    Self { $field, ..self }
                }
            )*

            $($(
                #[doc = concat!("Sets `", stringify!($part), ".", stringify!($inner), "`.")]
                #[must_use]
                pub const fn $inner(mut self, $inner: $inner_type) -> Self {
                    self.$part.$inner = $inner;
                    self
                }
            )*)*
        }
    };
}
pub(super) use table_row;
