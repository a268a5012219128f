//! The jobs by name and in JSON, for front ends in other languages.

use kakuro::Budget;
use serde::de::DeserializeOwned;

use crate::error::Error;
use crate::job::Job;
use crate::{census, combos, editing, explaining, files, generating, playing, solving};

macro_rules! jobs {
    ($($name:literal => $job:ty,)*) => {
        /// Runs the job of this name on a request in JSON, and gives its result in JSON.
        ///
        /// The names are
        $(#[doc = concat!("`", $name, "`")])*
        pub fn call(name: &str, request: &str, budget: &Budget) -> Result<String, Error> {
            match name {
                $($name => serve::<$job>(request, budget),)*
                _ => Err(Error::bad_request(format!("there is no job named {name}"))),
            }
        }

        /// A TypeScript module with the types of every request and result of [`call`].
        #[cfg(feature = "typescript")]
        pub fn typescript() -> String {
            let mut module = crate::typescript::Module::new();
            $(module.add::<$job>($name);)*
            module.finish()
        }
    };
}

jobs! {
    "combos" => combos::Combos,
    "table" => combos::Table,
    "read" => files::Read,
    "convert" => files::Convert,
    "link" => files::Link,
    "solve" => solving::Solve,
    "check" => solving::Check,
    "grade" => explaining::Grade,
    "hint" => explaining::Hint,
    "explain" => explaining::Explain,
    "generate" => generating::Generate,
    "census" => census::TakeCensus,
    "open" => playing::Open,
    "play" => playing::Play,
    "inspect" => playing::Inspect,
    "mistakes" => playing::Mistakes,
    "survey" => editing::Survey,
    "edit" => editing::Edit,
}

fn serve<J: Job + DeserializeOwned>(request: &str, budget: &Budget) -> Result<String, Error> {
    let job: J = serde_json::from_str(request).map_err(|error| {
        // A place in the request means nothing to the person whose input went into it.
        let message = error.to_string();
        Error::bad_request(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause))
    })?;
    Ok(serde_json::to_string(&job.run(budget)?).expect("JSON can hold every result"))
}
