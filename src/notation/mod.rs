//! Games as text and files.
