// Package lineage tells whether two agents of one name are the same agent. It has the rules and no state.
//
// An agent is known by its pool and its name, but an edit may carry it to another pool of its namespace, as the
// renaming of a pool does. It is then the same agent. Two pools that declare one name side by side, for different
// pods, have two agents. Agents of one name in one namespace are namesakes, whether they are the same or not.
//
// An agent that has formerly is the same agent as the one that had that name.
//
// Only what is stored tells the two cases apart, never the order of the edits:
//
//	namesakes.go  which pools have the name now
//	record.go     what an agent's Lease says, and what follows once the roster has changed
//	volume.go     the same for the annotation on a volume, which outlives any Lease
//	reference.go  the same for an agent's Service, and for a lock-out
//
// A pool keeps its selector when it is renamed, and its name when its selector is edited, so it is known by both.
package lineage
