//! Writes the TypeScript types that the web client is compiled against.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

/// One `.ts` file: some root types and all that they refer to.
pub struct Module {
    config: Config,
    declarations: BTreeMap<String, String>,
}

impl Default for Module {
    fn default() -> Self {
        Self { config: Config::new().with_large_int("number"), declarations: BTreeMap::new() }
    }
}

impl Module {
    #[must_use]
    pub fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    /// Fails where the committed file differs, unless `UPDATE_GENERATED` asks for a rewrite.
    pub fn assert_committed(&self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../web/src/generated/{name}.ts"));
        let mut text = "// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.\n".to_owned();
        for declaration in self.declarations.values() {
            text += &format!("\nexport {}\n", declaration.replace(" \n", "\n"));
        }
        if std::env::var_os("UPDATE_GENERATED").is_some() {
            std::fs::write(&path, &text).expect("the generated folder is writable");
        }
        let committed = std::fs::read_to_string(&path).unwrap_or_default();
        assert!(committed == text, "{name}.ts is out of date: run `UPDATE_GENERATED=1 cargo test`");
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path; the rest are written in place.
        if T::output_path().is_some() && !self.declarations.contains_key(&T::ident(&self.config)) {
            self.declarations.insert(T::ident(&self.config), T::decl(&self.config));
            T::visit_dependencies(self);
        }
    }
}
