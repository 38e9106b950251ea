"""The vectors are those of Certificate Transparency's reference tests, Go's sumdb/note and c2sp.org/signed-note."""

from datetime import UTC, datetime

import pytest

from prooftrail.engine import Log, MemoryStore
from prooftrail.engine.checkpoints.checkpoint import Checkpoint
from prooftrail.engine.checkpoints.notes import PrivateKey, PublicKey, Unproven
from prooftrail.engine.checkpoints.receipts import open_receipt, signed_receipt
from prooftrail.engine.checkpoints.tree import Tree, includes
from tests.engine.ballot import BALLOT, KEY, opening, vote

LEAVES = ["", "00", "10", "2021", "3031", "40414243", "5051525354555657", "606162636465666768696a6b6c6d6e6f"]
ROOTS = {
    0: "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    1: "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
    3: "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    6: "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
    7: "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    8: "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
}
SIGNER = PrivateKey.generate("school.example/maths")


def tree_of(leaves, marks=()):
    tree = Tree()
    for index, leaf in enumerate(leaves):
        tree.add(leaf, mark=index in marks)
    return tree


def test_the_tree_gives_the_published_roots_and_proof():
    leaves = list(map(bytes.fromhex, LEAVES))
    assert {size: tree_of(leaves[:size]).root().hex() for size in ROOTS} == ROOTS
    assert [sibling.hex() for sibling in tree_of(leaves, [5]).proof()] == [
        "bc1a0643b12e4d2d7c77918f44e0f4f79a838b6cf9ec5b5c283e1f4d88599e6b",
        "ca854ea128ed050b41b35ffc1b87b8eb2bde461e9e3b5596ece6b9d5975a0ae0",
        "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
    ]


def test_a_proof_holds_for_the_leaf_last_marked_and_no_other():
    for size in range(1, 20):
        leaves = [b"%d" % n for n in range(size)]
        for index, leaf in enumerate(leaves):
            tree = tree_of(leaves, [0, index // 2, index])
            root, proof = tree.root(), tree.proof()
            assert [n for n in range(-1, size + 1) if includes(root, size, n, leaf, proof)] == [tree.marked] == [index]
            assert not includes(root, size, index, b"other", proof)
            assert not includes(root, size, index, leaf, (*proof, root))
            assert size == 1 or not includes(root, size, index, leaf, proof[:-1])


def test_keys_and_notes_are_spelled_as_published():
    secret = "PRIVATE+KEY+PeterNeumann+c74f20a3+AYEKFALVFGyNhPJEMzD1QIDr+Y7hfZx09iUvxdXHKDFz"
    text = "If you think cryptography is the answer to your problem,\nthen you don't know what your problem is.\n"
    signature = "x08go/ZJkuBS9UG/SffcvIAQxVBtiFupLLr8pAcElZInNIuGUgYN1FFYC2pZSNXgKvqfqdngotpRZb6KE6RyyBwJnAM="
    key = PrivateKey.parse(secret)
    assert (key.secret(), repr(key)) == (secret, "PrivateKey(name='PeterNeumann')")
    assert str(key.public()) == "PeterNeumann+c74f20a3+ARpc2QcUPDhMQegwxbzhKqiBfsVkmqq/LDE4izWy10TW"
    assert key.sign(text) == f"{text}\n— PeterNeumann {signature}\n"
    example = PublicKey.parse("example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k")
    signature = "Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM="
    text = "This is an example message.\n"
    assert example.open(f"{text}\n— example.com/foo {signature}\n") == text


def test_a_checkpoint_may_be_cosigned_but_not_changed():
    checkpoint = Checkpoint(SIGNER.name, 8, bytes.fromhex(ROOTS[8]))
    note, namesake = checkpoint.signed(SIGNER), checkpoint.signed(PrivateKey.generate(SIGNER.name))
    assert note.startswith("school.example/maths\n8\nXcnaeacGWamtVZy3Ad7ZoqudgjqtL0lgz+Nw7/RgQyg=\n\n— school")
    assert Checkpoint.open(namesake + note.rpartition("\n\n")[2], SIGNER.public()) == checkpoint
    # The last digit of base64 has spare bits, so the end is only cut.
    changed = [note[:at] + chr(ord(note[at]) ^ 1) + note[at + 1 :] for at in range(len(note) - 3)]
    empty = Checkpoint(SIGNER.name, 0, Tree().root()).signed(SIGNER)
    for bad in (namesake, empty, note + "more\n", *changed, *(note[:at] for at in range(len(note)))):
        with pytest.raises(Unproven):
            Checkpoint.open(bad, SIGNER.public())


def test_even_the_signer_cannot_issue_a_receipt_that_departs_from_its_checkpoint():
    def history(*voters):
        log = Log(MemoryStore(), [BALLOT])
        log.send_all([opening("ann", "bo"), *map(vote, voters)])
        return log.store.read(KEY.stream)

    def opened(records):
        note = signed_receipt(records, tree, checkpoint, SIGNER, datetime.now(UTC))
        return open_receipt(note, SIGNER.public(), [BALLOT])

    first, second, third = true = history("ann", "bo")
    tree = tree_of([record.hash for record in true], [2])
    checkpoint = Checkpoint(SIGNER.name, 3, tree.root()).signed(SIGNER)
    assert (opened(true).records, opened(true).entry.state) == (true, "closed")
    edited = second._replace(body=second.body.replace(b'"ann"', b'"eve"'))
    for false in (
        [first, second],
        [first, third],
        [first, third, second],
        [first, edited, third],
        history("bo", "ann"),
    ):
        with pytest.raises(Unproven):
            opened(false)
    with pytest.raises(Unproven, match="not a receipt"):
        open_receipt(checkpoint, SIGNER.public(), [BALLOT])
