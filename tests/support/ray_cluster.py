"""Starts a real Ray cluster of two nodes, with one core each, and keeps it until its input closes."""

import json
import sys

from ray.cluster_utils import Cluster

QUICK_TO_NOTICE = {
    "health_check_initial_delay_ms": 0,
    "health_check_period_ms": 500,
    "health_check_failure_threshold": 8,
}
NODE = {"num_cpus": 1, "object_store_memory": 100_000_000}

cluster = Cluster(
    initialize_head=True, head_node_args={**NODE, "include_dashboard": False, "_system_config": QUICK_TO_NOTICE}
)
second = cluster.add_node(**NODE)
print(json.dumps([cluster.address, second.all_processes["raylet"][0].process.pid]), flush=True)
sys.stdin.read()
cluster.shutdown()
