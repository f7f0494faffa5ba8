//! Puts a module's functions in the order of their names and sizes. The copies of a generic function
//! then follow each other, within the 32 KB that gzip looks back, which makes the site 6% smaller.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

type Done<T = ()> = Result<T, Error>;

struct Order {
    /// The places of the module's own functions, in their new order.
    places: Vec<usize>,
    /// The new number of each function. Imports come first, and keep theirs.
    numbers: Vec<u32>,
}

/// The module in that order, and without its names.
pub fn by_name(wasm: &[u8]) -> Done<Vec<u8>> {
    let (mut imported, mut names, mut sizes) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                let imports = imports.into_imports().flatten();
                imported = imports.filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
            }
            Payload::FunctionSection(own) => names = vec![""; imported + own.count() as usize],
            Payload::CodeSectionEntry(body) => sizes.push(body.as_bytes().len()),
            Payload::CustomSection(custom) if let KnownCustom::Name(kinds) = custom.as_known() => {
                for kind in kinds {
                    let Name::Function(functions) = kind? else { continue };
                    for function in functions.into_iter().flatten() {
                        names[function.index as usize] = function.name;
                    }
                }
            }
            _ => {}
        }
    }
    let mut places = Vec::from_iter(0..names.len() - imported);
    places.sort_by_cached_key(|&place| (family(names[imported + place]), sizes[place]));
    let mut numbers = Vec::from_iter(0..names.len() as u32);
    for (new, old) in places.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Order { places, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// A name less its hash, with a trait's method before its type: each `fmt` is like the others.
fn family(name: &str) -> (&str, &str) {
    let is_hash = |end: &str| end.len() == 16 && u64::from_str_radix(end, 16).is_ok();
    let name = name.rsplit_once("::h").filter(|(_, end)| is_hash(end)).map_or(name, |it| it.0);
    name.rsplit_once(" as ").map_or((name, ""), |(owner, method)| (method, owner))
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Done<u32> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Done {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.places {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Done {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        let places = self.places.clone();
        places
            .into_iter()
            .try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Done {
        Ok(())
    }
}
