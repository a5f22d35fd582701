//! The figures that `/metrics` gives for the directory, the relay and the front door.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

#[derive(Clone, Default)]
pub struct Metrics {
    pub clients: Gauge,
    pub rooms: Gauge,
    pub circuits: Gauge,
    pub http_requests: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn register(&self, registry: &mut Registry) {
        let own = registry.sub_registry_with_prefix("wildsum");
        own.register("clients", "Connected peers", self.clients.clone());
        own.register("rooms", "Rooms in the directory", self.rooms.clone());
        own.register("relay_circuits", "Relayed links", self.circuits.clone());
        own.register("http_requests", "HTTP requests", self.http_requests.clone());
        own.register("refusals", "Refusals, by limit", self.refusals.clone());
    }

    pub fn refused(&self, limit: &'static str) {
        tracing::debug!(limit, "refused a client");
        self.refusals.get_or_create(&[("limit", limit)]).inc();
    }
}
