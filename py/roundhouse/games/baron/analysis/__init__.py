"""What can be worked out from a view: routes, odds and what railroads serve."""
