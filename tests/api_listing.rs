//! The promised API, listed from the source, so that any change to it shows in a diff.
//!
//! After adding to it, run this test with `NINEFOLD_UPDATE_API=1` to rewrite the listing.

use std::fs;
use std::path::Path;

use syn::{Attribute, Fields, Ident, ImplItem, Item, ItemImpl, Type, Visibility, parse_quote};

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn keep_promises(attributes: &mut Vec<Attribute>) {
    let promises = ["derive", "non_exhaustive", "cfg", "deprecated"];
    attributes.retain(|attribute| promises.iter().any(|name| attribute.path().is_ident(name)));
}

fn hide_private_fields(fields: &mut Fields) {
    for field in fields {
        keep_promises(&mut field.attrs);
        if !is_public(&field.vis) {
            field.vis = Visibility::Inherited;
            field.ty = parse_quote!(_);
        }
    }
}

fn private_type(item: &Item) -> Option<Ident> {
    match item {
        Item::Struct(item) if !is_public(&item.vis) => Some(item.ident.clone()),
        _ => None,
    }
}

fn is_of_a_private_type(item: &ItemImpl, private: &[Ident]) -> bool {
    matches!(&*item.self_ty, Type::Path(it) if private.contains(&it.path.segments[0].ident))
}

/// Strips docs, bodies and what is private. Returns whether anything is left.
fn keep_public(item: &mut Item, private: &[Ident]) -> bool {
    match item {
        Item::Use(item) => is_public(&item.vis),
        Item::Mod(item) => is_public(&item.vis),
        Item::Const(item) => is_public(&item.vis),
        Item::Fn(item) => is_public(&item.vis),
        Item::Struct(item) => {
            keep_promises(&mut item.attrs);
            hide_private_fields(&mut item.fields);
            is_public(&item.vis)
        }
        Item::Enum(item) => {
            keep_promises(&mut item.attrs);
            item.variants.iter_mut().for_each(|variant| keep_promises(&mut variant.attrs));
            is_public(&item.vis)
        }
        Item::Impl(item) if is_of_a_private_type(item, private) => false,
        Item::Impl(item) => {
            keep_promises(&mut item.attrs);
            item.items.retain_mut(keep_public_member);
            item.trait_.is_some() || !item.items.is_empty()
        }
        // Any other kind of item is listed whole, so that it cannot slip in unseen.
        _ => true,
    }
}

fn keep_public_member(member: &mut ImplItem) -> bool {
    match member {
        ImplItem::Fn(method) => {
            keep_promises(&mut method.attrs);
            method.block.stmts.clear();
            is_public(&method.vis)
        }
        ImplItem::Const(constant) => {
            keep_promises(&mut constant.attrs);
            constant.expr = parse_quote!(_);
            is_public(&constant.vis)
        }
        _ => true,
    }
}

fn listing(source: &Path) -> String {
    let mut files: Vec<_> =
        fs::read_dir(source).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.is_file());
    files.sort();
    let list = |file| {
        let mut items = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
        let private: Vec<Ident> = items.iter().filter_map(private_type).collect();
        items.retain_mut(|item| keep_public(item, &private));
        prettyplease::unparse(&syn::File { shebang: None, attrs: Vec::new(), items })
    };
    files.iter().map(list).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_checked_in_listing_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, current) = (root.join("tests/api_listing.txt"), listing(&root.join("src")));
    if std::env::var_os("NINEFOLD_UPDATE_API").is_some() {
        fs::write(&path, &current).unwrap();
    }
    let checked_in = fs::read_to_string(path).unwrap();
    assert!(checked_in.lines().eq(current.lines()), "the API is now:\n{current}");
    assert!(!current.contains("ninefold_"), "an inner crate shows in the API");
}

#[test]
fn every_type_can_cross_threads() {
    fn shared<T: Send + Sync + Unpin + 'static>() {}
    use ninefold::{Count, Error, Puzzle, Shape, Solution, Solver, Timeout, Verdict};
    shared::<(Count, Error, Puzzle, Shape, Solution, Solver, Timeout, Verdict)>();
}
