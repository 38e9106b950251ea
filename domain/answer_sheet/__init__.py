"""What one pupil has typed for an assignment. It becomes their papers when it is handed in."""
