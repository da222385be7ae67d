"""The span and relation labels of the report pipelines."""

from finspan.lang.amount import Role

ITEM = "ITEM"
VALUE = "VALUE"
PART_OF = "PART_OF"
ROLE_LABELS: dict[Role, str] = {
    "current": "HAS_VALUE",
    "prior": "HAS_PRIOR_VALUE",
    "change": "HAS_CHANGE",
}
LABEL_ROLES = {label: role for role, label in ROLE_LABELS.items()}
