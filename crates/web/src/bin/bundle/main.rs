//! Turns the compiled WebAssembly into a static folder. As a dependency, `wasm-bindgen` is always
//! the version that the module was built with, which an installed command need not be.

mod fonts;
mod order;

use std::error::Error;
use std::path::Path;

use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bundle MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("popwizz").web(true)?.typescript(true).generate(folder)?;
    let module = Path::new(folder).join("popwizz_bg.wasm");
    std::fs::write(&module, order::by_name(&std::fs::read(&module)?)?)?;
    // Ubuntu's licence says how a changed copy is to be named.
    let fonts =
        [("Ubuntu-derivative-Popwizz.ttf", UBUNTU_LIGHT), ("Hack-subset.ttf", HACK_REGULAR)];
    for (name, font) in fonts {
        std::fs::write(Path::new(folder).join(name), fonts::lighten(font)?)?;
    }
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page"))? {
        let file = file?;
        std::fs::copy(file.path(), Path::new(folder).join(file.file_name()))?;
    }
    Ok(())
}
