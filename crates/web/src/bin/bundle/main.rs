//! Turns the compiled WebAssembly into a static folder. As a dependency, `wasm-bindgen` is always
//! the version that the module was built with, which an installed command need not be.

mod order;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("popwizz").web(true)?.typescript(true).generate(folder)?;
    let module = Path::new(folder).join("popwizz_bg.wasm");
    std::fs::write(&module, order::by_name(&std::fs::read(&module)?)?)?;
    std::fs::write(Path::new(folder).join("index.html"), include_str!("../../../page/index.html"))?;
    Ok(std::fs::write(Path::new(folder).join("start.js"), include_str!("../../../page/start.js"))?)
}
