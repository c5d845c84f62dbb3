"""Episodes, with their effects and events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "episode",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("started_at", sa.Float, nullable=False, index=True),
        sa.Column("task", sa.String, nullable=False),
        sa.Column("finished_at", sa.Float),
        sa.Column("closing", sa.String),
        sa.Column("verdict", sa.String),
    )
    op.create_table(
        "effect",
        sa.Column("episode_id", sa.String, sa.ForeignKey("episode.id"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("data", sa.String, nullable=False),
    )
    op.create_table(
        "event",
        sa.Column("episode_id", sa.String, sa.ForeignKey("episode.id"), primary_key=True),
        sa.Column("page", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("data", sa.String, nullable=False),
    )
