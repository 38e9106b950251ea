"""Language models: the gateway that every call goes through, and the work that is asked of them."""
