//! `#[derive(Fields)]`. The module `common::fields` describes it, and tests it.

mod attribute;

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use serde_derive_internals::ast::{Container, Data, Field, Style};
use serde_derive_internals::attr::TagType;
use serde_derive_internals::{Ctxt, Derive};
use syn::spanned::Spanned as _;
use syn::{DeriveInput, Error, Result, Type, parse_macro_input, parse_quote};

use attribute::Collect;

#[proc_macro_derive(Fields, attributes(collect, serde))]
pub fn derive_fields(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    implementation(&input).unwrap_or_else(Error::into_compile_error).into()
}

fn implementation(input: &DeriveInput) -> Result<TokenStream> {
    // serde's own parser, so that each key is the one that `Deserialize` reads.
    let errors = Ctxt::new();
    let container = Container::from_ast(&errors, input, Derive::Deserialize, &format_ident!("_"));
    errors.check()?;
    let selection =
        container.and_then(|container| of_container(&container)).ok_or_else(|| {
            Error::new(
                input.ident.span(),
                "derive `Fields` for a struct with named fields, or an enum of plain names",
            )
        })??;

    let mut generics = input.generics.clone();
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(::common::Fields));
    }
    let (name, (parameters, arguments, conditions)) = (&input.ident, generics.split_for_impl());
    Ok(quote! {
        impl #parameters ::common::Fields for #name #arguments #conditions {
            const FIELDS: ::common::fields::Selection = {
                use ::common::fields::{Filter, Selection};
                #selection
            };
        }
    })
}

/// `None` if a type of this form is not supported.
fn of_container(Container { attrs, data, .. }: &Container) -> Option<Result<TokenStream>> {
    if let Some(source) = attrs.type_from().or(attrs.type_try_from()) {
        return Some(Ok(of_type(source)));
    }
    match data {
        Data::Struct(Style::Struct, fields) if !attrs.transparent() => {
            let read = fields.iter().filter(|field| !field.attrs.skip_deserializing());
            Some(read.map(of_field).collect::<Result<Vec<_>>>().map(all))
        }
        Data::Enum(variants) if matches!(attrs.tag(), TagType::External) => {
            let is_text = variants.iter().all(|variant| variant.fields.is_empty());
            is_text.then(|| Ok(quote!(Selection::Whole)))
        }
        _ => None,
    }
}

fn of_field(field: &Field) -> Result<TokenStream> {
    let attributes = field.original.attrs.iter().filter(|it| it.path().is_ident("collect"));
    let mut selections = Vec::new();
    for attribute in attributes {
        selections.push(attribute.parse_args::<Collect>()?.selection(of_type(field.ty)));
    }
    let value = if selections.is_empty() { of_type(field.ty) } else { all(selections) };
    if field.attrs.flatten() {
        return Ok(value);
    }
    // The field's own name is among its aliases.
    let keys = field.attrs.aliases();
    Ok(quote!(Selection::Keys(&[#(#keys),*], &#value)))
}

fn of_type(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as ::common::Fields>::FIELDS)
}

fn all(selections: Vec<TokenStream>) -> TokenStream {
    quote!(Selection::All(&[#(#selections),*]))
}
