.PHONY: limits

limits: build ## Measure how soon, and in how much memory, input past each limit is refused; ONLY= applies
	@go run ./test/limits -only '$(ONLY)'
