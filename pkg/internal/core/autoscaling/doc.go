// Package autoscaling says what node autoscalers must be told, since they judge a pod by its
// template and know nothing of its agent: which holders to leave alone, and which nodes to add.
// It may not make API calls.
package autoscaling
