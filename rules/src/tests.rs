use serde_json::{Value as Json, json};

use crate::{Expression, Fault, Names, Scope, Table, Tree, value};

fn scope(object: &Json) -> Scope {
    let mut scope = Scope::default();
    scope.set("object", value::redacted(object, false));
    scope.set("authorizer", value::unknown("no user"));
    scope
}

fn test(text: &str, object: &Json) -> Result<bool, Fault> {
    let names = Names::from(["object", "authorizer"].map(|name| (name.to_owned(), None)));
    let tree = Expression::check(text, &names).unwrap_or_else(|it| panic!("{text}: {it:?}"));
    scope(object).test(&Expression::new(Tree::of(&tree).into_expr().unwrap(), &[]))
}

#[test]
fn the_libraries_give_what_kubernetes_gives() {
    for line in include_str!("expressions.txt").lines().skip(1) {
        assert_eq!(test(line, &json!({})), Ok(true), "{line}");
    }
}

#[test]
fn selectors_images_and_commands() {
    let object = json!({
        "labels": {"app": "db", "tier": "prod"},
        "selector": {"matchLabels": {"app": "db"}, "matchExpressions": [{"key": "old", "operator": "DoesNotExist"}]},
        "count": 2,
    });
    for line in [
        "selects(object.selector, object.labels) && !selects(object.selector, {'app': 'db', 'old': ''})",
        "selects({}, object.?none) && !selects(object.?none, object.labels) && !selects(null, {})",
        "selects({'app': 'db'}, object.labels) && !selects({'app': 'web'}, object.labels)",
        "image('nginx').registry() == 'docker.io' && image('nginx').repository() == 'library/nginx'",
        "image('nginx').tag() == 'latest' && image('a/b@sha256:0').tag() == '' && !image('a:1').containsDigest()",
        "image('localhost:5000/a/b:1').registry() == 'localhost:5000' && image('r.io/a/b:1').name() == 'b'",
        r#"command('kubectl get {} {}', ['a$(b)', 1]) == "`kubectl get 'a$(b)' 1`""#,
        "object.count + 1 == 3 && object.labels == {'tier': 'prod', 'app': 'db'}",
        "object.labels.map(key, key) == ['app', 'tier'] && cel.bind(x, object.labels, x.app == 'db')",
        "[object.labels].sortBy(x, x.app)[0].tier == 'prod' && quantity(object.count) == quantity('2')",
    ] {
        assert_eq!(test(line, &object), Ok(true), "{line}");
    }
    for line in ["selects({'matchLabel': {}}, {})", "selects({}, 1)", "command('{}', []) == ''"] {
        assert!(matches!(test(line, &object), Err(Fault::Other(_))), "{line}");
    }
}

#[test]
fn what_looks_at_a_redacted_value_is_unknown() {
    let object = json!({
        "kind": "Secret",
        "none": null,
        "env": [{"name": "A", "value": "<redacted>"}],
        "args": ["--debug", "--password=<redacted>"],
    });
    for line in [
        "object.env[0].value == 'x'",
        "object.env[0].value != 'x'",
        "object.env[0].?value.orValue('') == ''",
        "object.env[0].?value == optional.of('x')",
        "object.env == [1]",
        "object.env[0].value in ['x']",
        "size(object.env[0].value) > 3",
        "(object.env[0].value + 'a').startsWith('a')",
        "type(object.env[0].value) == string",
        "{'x': true}[?object.env[0].value].hasValue()",
        "object.env[0].value",
        "'--x' in object.args",
        "object.args.all(it, !it.contains('x'))",
        "object.args.indexOf('--x') < 0",
        "sets.intersects(object.args, ['--x'])",
        "object.args.join(' ').contains('x')",
        "object.env[0].value == 'x' || object.absent",
        "has(object.data)",
        "object.exists(key, key == 'data')",
        "size(object) == 3",
        "object.absent == null",
        "'data' in object",
        "object.?stringData.hasValue()",
        "authorizer.group('').resource('pods').check('get').allowed()",
    ] {
        assert!(matches!(test(line, &object), Err(Fault::Unknown(_))), "{line}");
    }
    for line in [
        "has(object.env[0].value) && object.env.all(it, it.name == 'A')",
        "'--debug' in object.args && object.args.exists(it, it == '--debug') && size(object.args) == 2",
        "object.env[0].value == 'x' || true",
        "!has(object.spec) && object != null && object.env != []",
        "object.none == null && !has(object.none.a) && object.none.?a.orValue(1) == 1",
    ] {
        assert_eq!(test(line, &object), Ok(true), "{line}");
    }
    assert_eq!(test("object.spec.a", &object), Err(Fault::NoField("spec".to_owned())));
}

#[test]
fn an_index_changes_no_result() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut object = || {
        let mut word = || ["a", "b", "c", "<redacted>"][random.usize(..10) / 3];
        let expression = json!({"key": "y", "operator": "In", "values": [word(), word()]});
        let selectors = [
            json!({"matchLabels": {"x": word(), "y": word()}}),
            json!({"matchExpressions": [expression]}),
            json!({"x": word()}),
            json!({}),
        ];
        let mut object = json!({"name": word(), "labels": {"x": word(), "y": word()}});
        object["selector"] = random.choice(selectors).unwrap();
        object.as_object_mut().unwrap().retain(|_, _| random.usize(..8) > 0);
        object
    };
    for line in [
        "all.exists(it, it.name == object.name)",
        "all.exists(it, it.?name.orValue('a') == object.name && it.labels.x == 'a')",
        "all.all(it, object.name != it.name || it.labels.x == 'a')",
        "all.all(it, !selects(it.?selector, object.labels))",
        "all.exists_one(it, selects(object.?selector, it.labels))",
        "all.filter(it, selects(it.selector, object.?labels)).size() > 1",
    ] {
        let names = Names::from(["object", "all"].map(|name| (name.to_owned(), None)));
        let tree = Expression::check(line, &names).unwrap();
        let [indexed, plain] = [&["all"][..], &[]].map(|it| Expression::new(tree.clone(), it));
        assert!(format!("{indexed:?}").contains("@narrow"), "{line}");
        for size in (0..200).map(|round| round % 5) {
            let mut scope = scope(&object());
            let all = Vec::from_iter((0..size).map(|_| value::redacted(&object(), false)));
            scope.set("all", Box::new(Table::new(all)));
            assert_eq!(scope.test(&indexed).ok(), scope.test(&plain).ok(), "{line}");
        }
    }
}
