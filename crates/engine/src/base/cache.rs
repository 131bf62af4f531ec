//! A hint to the processor, for hosts that step many games in turn.

const LINE: usize = 64;

/// Begins to bring a value into the cache, without what it points to. It changes nothing.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    for offset in (0..size_of_val(value) + start.addr() % LINE).step_by(LINE) {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(offset));
    }
}
