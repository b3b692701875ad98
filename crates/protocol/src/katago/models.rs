//! The networks that are loaded, as both protocols describe them.

use serde_json::{Value, json};
use tewari_search::NetworkEvaluator;

/// The engine's network, unless playouts serve, and then that of people's moves. `name` is what the first was given by.
pub(crate) fn models(network: Option<&NetworkEvaluator>, name: &str) -> Value {
    let describe = |network: &NetworkEvaluator, name: &str, is_of_people: bool| {
        let header = network.network().header();
        json!({
            "name": name, "internalName": header.name, "version": header.version,
            "maxBatchSize": 1, "usesHumanSLProfile": is_of_people, "usingFP16": "false",
        })
    };
    let own = network.map(|network| describe(network, name, false));
    own.into_iter().chain([describe(tewari_people::network(), "people", true)]).collect()
}
