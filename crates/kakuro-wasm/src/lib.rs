//! The library, bound for the browser app.
//!
//! There is one function, [`call`], and it keeps no state: a request is JSON and so is its answer.
//! `web/src/engine/calls.ts` gives the type of each.

mod files;
mod grid;
mod playing;
mod setting;
mod sums;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

/// An answer, or a refusal whose message the page shows as it is.
type Answer<T> = Result<T, Box<dyn std::error::Error>>;

#[wasm_bindgen]
extern "C" {
    /// Tells the page what share of the work is done, from 0 to 1.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

/// Answers the request, or throws a message for the user.
#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String, String> {
    let answer = match name {
        "puzzle" => serve(request, files::puzzle),
        "spell" => serve(request, files::spell),
        "read" => serve(request, files::read),
        "write" => serve(request, files::write),
        "generate" => serve(request, playing::generate),
        "open" => serve(request, playing::open),
        "inspect" => serve(request, playing::inspect),
        "fillMarks" => serve(request, playing::fill_marks),
        "mistakes" => serve(request, playing::mistakes),
        "grade" => serve(request, playing::grade),
        "hint" => serve(request, playing::hint),
        "explain" => serve(request, playing::explain),
        "combinations" => serve(request, sums::combinations),
        "table" => serve(request, sums::table),
        "draft" => serve(request, setting::draft),
        "check" => serve(request, setting::check),
        "complete" => serve(request, setting::complete),
        "census" => serve(request, setting::census),
        _ => Err(format!("the engine has no call named {name}").into()),
    };
    answer.map_err(|error| error.to_string())
}

fn seed(text: &str) -> Answer<u64> {
    Ok(text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?)
}

fn serve<Request: DeserializeOwned, T: Serialize>(
    request: &str,
    answer: fn(Request) -> Answer<T>,
) -> Answer<String> {
    Ok(serde_json::to_string(&answer(serde_json::from_str(request)?)?)?)
}
