//! The plugin `images` against what real `kubeadm config images list` was seen to print.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use support::corpus;
use support::image_list::expected_of;

/// A row is a version, the table's settings with `-` for none, and one image.
fn compare(table: &str, settings: &[&str]) {
    let table = fs::read_to_string(corpus().join("truth").join(table)).unwrap();
    let mut lists: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (case, image) in table.lines().skip(1).map(|row| row.rsplit_once('\t').unwrap()) {
        lists.entry(case).or_default().insert(image.to_owned());
    }
    assert!(lists.len() >= 4);
    for (case, images) in lists {
        let mut cells = case.split('\t');
        let version = cells.next().unwrap();
        let set = settings.iter().zip(cells).filter(|(_, value)| *value != "-");
        let lines: String = set.map(|(key, value)| format!("{key} {value}\n")).collect();
        let config =
            format!("apiVersion: kubeadm.k8s.io/v1beta3\nkind: ClusterConfiguration\n{lines}");
        assert_eq!(expected_of(version, &config), images, "{case}");
    }
}

#[test]
#[ignore = "needs corpus"]
fn corpus_images_are_kubeadms_in_its_default_repository() {
    compare("kubeadm-images.tsv", &[]);
}

#[test]
#[ignore = "needs corpus"]
fn corpus_images_are_kubeadms_in_a_custom_repository() {
    compare("kubeadm-images-custom.tsv", &["imageRepository:", "dns:\n  imageRepository:"]);
}
