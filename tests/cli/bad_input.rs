use support::{Scratch, assert_no_secret};

use crate::CLUSTER;

#[test]
fn bad_input_exits_2_and_names_the_place_and_the_fix() {
    let scratch = Scratch::new();
    scratch
        .write("c.yaml", CLUSTER)
        .write("broken.yaml", "kind: Secret\ndata:\n  a: PLANTED\n b: [PLANTED")
        .write("broken.json", "{\"data\":\n{\"a\": PLANTED}}")
        .write("values.yaml", "replicas: 3")
        .write("nameless.yaml", "\napiVersion: v1\nkind: Node")
        .write("empty/README.md", "")
        .write("key.toml", "\nfail_on = 'PLANTED'")
        .write("limit.toml", "[limits]\nplugin-memory = 'lots'")
        .write("text.wasm", "text")
        .write("plugin-name.toml", "[settings.skwe]")
        .write("setting.toml", "[settings.skew]\nnonsense = 1")
        .write("core.wasm", b"\0asm\x01\0\0\0")
        .write("empty.wasm", b"\0asm\x0d\0\x01\0")
        .write("plugin.toml", "id = 'skew/x'\nversion = '1'\ndescription = ''")
        .write("typo.toml", "id = 'a/b'\nversoin = '1'");
    let component = support::BARE_COMPONENT.clone();
    std::fs::copy(component, scratch.path("bare.wasm")).unwrap();
    scratch.run("plugin pack bare.wasm --out owner.wasm").expect(0);

    for (args, place, fix) in [
        ("", ".kube/config", "--kubeconfig"),
        ("--kubeconfig nowhere", "nowhere", "check the path"),
        ("--from missing.yaml", "missing.yaml", "check the path"),
        ("--from broken.yaml", "broken.yaml:4:", "not valid YAML"),
        ("--from c.yaml --planned broken.json", "broken.json:2", "not valid JSON"),
        ("--from values.yaml", "values.yaml holds no Kubernetes object", "kubectl get"),
        ("--from empty", "empty holds no Kubernetes object", "kubectl get"),
        ("--from c.yaml --planned -", "stdin holds no Kubernetes object", "helm template"),
        ("--from - --planned -", "standard input", "save one"),
        ("--from nameless.yaml", "nameless.yaml:2", "no metadata.name"),
        ("--from c.yaml --to 1.x", "--to", "1.34"),
        ("--from c.yaml --current banana", "--current", "1.34"),
        ("--current 1.33", "--current", "--from"),
        ("--from c.yaml --plugin-timeout 30", "--plugin-timeout", "30s"),
        ("--from c.yaml --namespace shop", "--namespace", "--planned"),
        ("--no-cluster --planned c.yaml", "--no-cluster", "--to"),
        ("--no-cluster --to 1.34", "--no-cluster", "--planned"),
        ("--only webhook", "--only", "did you mean `webhooks`?"),
        ("--skip nonsense", "--skip", "skew"),
        ("--only skew --skip skew", "--only", "no plugin"),
        ("--config missing.toml", "missing.toml", "check the path"),
        ("--config key.toml", "key.toml:2:1", "`fail-on`"),
        ("--config limit.toml", "limit.toml:2:", "512MiB"),
        ("--config plugin-name.toml", "plugin-name.toml", "did you mean `skew`?"),
        ("--config setting.toml", "setting.toml", "no setting `nonsense`"),
        ("--plugin c.yaml", "c.yaml", "no ValidatingAdmissionPolicy"),
        ("--plugin text.wasm", "text.wasm", "not a WebAssembly component"),
        ("--plugin core.wasm", "core.wasm", "upcheck plugin pack"),
        ("--plugin bare.wasm", "bare.wasm", "upcheck plugin pack"),
        ("--plugin owner.wasm", "owner.wasm", "choose another"),
        ("plugin pack empty.wasm --out x", "empty.wasm", "plugin.wit"),
        ("plugin pack bare.wasm --manifest typo.toml --out x", "typo.toml:2:1", "`version`"),
        ("snapshot --from c.yaml --out ./c.yaml", "--out", "another file"),
        ("--from c.yaml --probe", "--probe", "live cluster"),
        ("--from c.yaml --fact inventory", "--fact", "acme/inventory="),
        ("--from c.yaml --fact a/b=broken.yaml", "broken.yaml:4:", "not valid YAML"),
        ("snapshot --from c.yaml --out nowhere/s", "nowhere/s", "check its folder"),
    ] {
        let run = scratch.run(args).expect(2).says(place).says(fix);
        assert_eq!(run.stdout, "", "{args}");
        assert_no_secret(&run.stderr);
    }
}
