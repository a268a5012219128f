//! Writing the types of the jobs as TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::error::Error;
use crate::job::Job;

const HEADER: &str = "// Generated from crates/kakuro-api. To bring it up to date, run:\n\
                      // KAKURO_BLESS=1 cargo test -p kakuro-api\n";

pub struct Module {
    config: Config,
    jobs: String,
    /// By the name of the type.
    declarations: BTreeMap<String, String>,
}

impl Module {
    pub fn new() -> Module {
        let config = Config::new().with_large_int("number");
        Module { config, jobs: String::new(), declarations: BTreeMap::new() }
    }

    pub fn add<J: Job<Output: TS + 'static> + TS + 'static>(&mut self, name: &str) {
        let (request, result) = (J::name(&self.config), J::Output::name(&self.config));
        self.jobs += &format!("  {name}(request: {request}): {result};\n");
        self.visit::<J>();
        self.visit::<J::Output>();
    }

    pub fn finish(mut self) -> String {
        self.visit::<Error>();
        let declarations: String = self.declarations.into_values().collect();
        format!("{HEADER}\nexport interface Jobs {{\n{}}}\n{declarations}", self.jobs)
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of our own has a path; a list or a number needs no declaration.
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + "export " + &T::decl(&self.config);
            let lines = declaration.lines().map(|line| format!("\n{}", line.trim_end()));
            let (name, declaration) = (T::ident(&self.config), lines.collect::<String>() + "\n");
            let earlier = self.declarations.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|it| it == declaration), "two types are named {name}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
