"""What a record's page shows beyond its report."""
