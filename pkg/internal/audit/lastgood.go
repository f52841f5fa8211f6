package audit

// RosterNotStored is the reason for a file or an AgentPool whose last good version cannot be stored in the cluster.
const RosterNotStored Reason = "RosterNotStored"
