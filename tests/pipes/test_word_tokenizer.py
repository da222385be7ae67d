import spacy

from finspan.pipes.word_tokenizer import configure_word_tokenizer


def test_each_mark_is_a_token_also_after_saving():
    nlp = spacy.blank("en")
    create = configure_word_tokenizer()
    tokenizer = create(nlp).from_bytes(create(nlp).to_bytes())
    words = [token.text for token in tokenizer('("Société S.A.,") 1,200%')]
    assert words == '( " Société S . A . , " ) 1 , 200 %'.split()
