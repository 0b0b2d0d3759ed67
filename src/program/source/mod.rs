//! Reading a learner's source files, and finding those that make one program.

mod file;
mod java;
mod project;
pub mod syntax;

pub use file::{LONGEST_MIB, SourceFile, is_a_header, language_of, read_capped};
pub use java::{java_file_stem, java_main_class};
pub use project::Project;
