"""What the verbs of plain wordings can stand with. An unlisted verb is taken to allow all."""

from ..word_classes import word_set

NO_PROGRESSIVE = word_set(
    """believe belong comprise constitute contain deserve dislike equal hate include involve know
    like mean need own prefer recognize require resemble seem suffice understand want"""
)
NO_OBJECT = word_set(
    """agree appear arise arrive be become behave belong boast chat collapse come complain compete
    cooperate decline depart die disappear disintegrate emerge erupt excel faint fall go happen
    hesitate intervene laugh occur participate persevere persist proceed progress protest rant
    rebel recover remain retreat rise seem sleep socialize stay struggle succeed talk wait"""
)
NO_PASSIVE = NO_OBJECT | word_set("fail get have last resemble suit")
NEEDS_OBJECT = word_set(
    """abandon absorb accommodate achieve acquire add annoy arrange arrest assemble attract avoid
    block bribe bungle cause challenge collect complete conceal conduct confuse consume contact
    cover create damage deceive defeat delete demolish destroy determine devise discard discover
    discuss dismiss display distribute ease eliminate emit encounter ensure erect establish
    examine exceed exclude exhaust expel extinguish find fix handle highlight identify ignore
    imprison include insert install introduce invent maintain mention obtain occupy omit overcome
    perform postpone produce provide pursue raise record reduce reject release remove repay
    resolve reveal review ruin save send signal solve spend spoil submit support suppress tolerate
    trigger use waste"""
)
TAKES_GERUND = word_set(
    """abandon avoid begin cease consider continue defer delay discuss enjoy exclude finish hate
    involve keep like love mention omit postpone propose quit recommend remember require resume
    risk start stop suggest tolerate try"""
)
