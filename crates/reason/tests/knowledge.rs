//! The built-in knowledge against its own examples, and faults in a user's.

use tewari_reason::Knowledge;

#[test]
fn every_rule_and_name_passes_its_example_and_its_near_miss() {
    let faults = Knowledge::built_in().check_examples();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
