//! All that JavaScript and Rust see of each other.

use wasm_bindgen::prelude::wasm_bindgen;

use super::desk::Desk;
use crate::locale::Locale;

#[wasm_bindgen]
extern "C" {
    /// A long run has come this far.
    fn report(pops: usize);
}

/// A worker has one, and so one language.
#[wasm_bindgen]
pub struct Marbles(Desk);

#[wasm_bindgen]
impl Marbles {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Self {
        Locale::from_code(language).unwrap_or_default().choose();
        Self(Desk::new(report))
    }

    pub fn ask(&mut self, call: &str, bytes: &[u8]) -> String {
        super::ask(&mut self.0, call, bytes)
    }
}
