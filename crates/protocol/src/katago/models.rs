//! The networks that are loaded, as both protocols describe them.

use serde_json::{Value, json};
use tewari_search::NetworkEvaluator;

/// A list of one, or of none if playouts serve. `name` is what the network was given by.
pub(crate) fn models(network: Option<&NetworkEvaluator>, name: &str) -> Value {
    let describe = |network: &NetworkEvaluator| {
        let header = network.network().header();
        json!({
            "name": name, "internalName": header.name, "version": header.version,
            "maxBatchSize": 1, "usesHumanSLProfile": false, "usingFP16": "false",
        })
    };
    network.into_iter().map(describe).collect()
}
