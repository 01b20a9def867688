//! `#[collect(PATH, ..., OPTION = VALUE, ...)]`.

use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt as _;
use syn::parse::{Parse, ParseStream};
use syn::{Ident, Result, Token, bracketed, token};

#[derive(Default)]
pub struct Collect {
    /// Each step of a path is a slice of keys.
    paths: Vec<Vec<TokenStream>>,
    /// The fields of a `Filter`. The compiler checks their names and types.
    filter: Vec<TokenStream>,
    /// A variant of `Selection`, and its needs.
    needs: Vec<(TokenStream, TokenStream)>,
}

impl Collect {
    /// `of_type` is what the field's type selects. Paths and filters take its place.
    pub fn selection(&self, of_type: TokenStream) -> TokenStream {
        let Self { paths, filter, needs } = self;
        let end = match (&filter[..], &paths[..]) {
            ([], []) => of_type,
            ([], _) => quote!(Selection::Whole),
            _ => quote!(Selection::Filtered(Filter { #(#filter,)* ..Filter::NONE })),
        };
        let nested = |path: &Vec<_>| {
            path.iter().rfold(end.clone(), |inner, keys| quote!(Selection::Keys(#keys, &#inner)))
        };
        let value =
            if paths.is_empty() { end } else { crate::all(paths.iter().map(nested).collect()) };
        needs.iter().fold(value, |inner, (variant, needs)| quote!(#variant(&#needs, &#inner)))
    }
}

impl Parse for Collect {
    fn parse(input: ParseStream) -> Result<Self> {
        let mut collect = Self::default();
        while !input.is_empty() {
            if input.peek2(Token![=]) {
                let name: Ident = input.parse()?;
                input.parse::<Token![=]>()?;
                let value = until_comma(input)?;
                match name.to_string().as_str() {
                    "only_in" => collect.needs.push((quote!(Selection::OnlyIn), value)),
                    "not_in" => collect.needs.push((quote!(Selection::NotIn), value)),
                    "hash" => collect.filter.push(quote!(#name: #value)),
                    _ => collect.filter.push(quote!(#name: &#value)),
                }
            } else {
                collect.paths.push(path(input)?);
            }
            if !input.is_empty() {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(collect)
    }
}

fn until_comma(input: ParseStream) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while !input.is_empty() && !input.peek(Token![,]) {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

/// Such as `ownerReferences.name`, `annotations["a/b", KEY]` or `[..KEYS].readOnly`.
fn path(input: ParseStream) -> Result<Vec<TokenStream>> {
    let mut steps = Vec::new();
    loop {
        if input.peek(token::Bracket) {
            let keys;
            bracketed!(keys in input);
            let is_list = keys.parse::<Option<Token![..]>>()?.is_some();
            let keys: TokenStream = keys.parse()?;
            steps.push(if is_list { quote!(&#keys) } else { quote!(&[#keys]) });
        } else {
            let key = Ident::parse_any(input)?.unraw().to_string();
            steps.push(quote!(&[#key]));
        }
        if !input.peek(token::Bracket) && input.parse::<Option<Token![.]>>()?.is_none() {
            return Ok(steps);
        }
    }
}
