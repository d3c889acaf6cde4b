# The documents that an event leaves behind, in order. Each stop takes one of its genres.
- {at: 0, genres: [breaking-news]}
- {at: 0.06, genres: [event-alert]}
- {at: 0.2, genres: [minutes, decision-paper]}
- {at: 0.42, genres: [check-in, status-chase]}
- {at: 0.6, genres: [action-tracker]}
- {at: 0.85, genres: [event-briefing]}
- {at: 1.13, genres: [all-clear]}
- {at: 1.3, genres: [post-mortem, audit-report, closing-report, incident-statement]}
