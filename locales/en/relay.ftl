relay-rule-1 = Draw your secret word before the time runs out.
relay-rule-2 = The next player captions your picture, and the next draws that caption.
relay-rule-3 = At the end, everyone sees what the word has turned into.
relay-input = Draw, and then type done. For a picture, type its caption. Type resume to take either back. The host types next to show each step.

relay-setting-seconds = Seconds for each turn
relay-setting-chain_length = Most turns in a chain, on phones
relay-setting-hard_words = Hard words
relay-setting-full_palette = All colours
relay-setting-language = Language of the words
relay-setting-words = Words

## A turn

relay-turn = Turn { $turn } of { $turns }
relay-draw-this = Draw this:
relay-your-drawing = Your drawing
relay-what-is-it = What is this?
relay-picture = The picture to caption
relay-caption = Type what you see
relay-skip = Skip my turn
relay-take-back = Wait, not done!
relay-no-peeking = Pencils at work. No peeking!
relay-still-busy = { $count } are still at work
relay-wake = Wake your phone, { $name }!
relay-not-here = { $name } isn’t here
relay-passing-on = Pass it on!
relay-show-begins = The show is about to begin!

## The showing

relay-by = { $kind ->
    [drawing] { $name } drew
    [caption] { $name } saw
   *[word] It began as
  }
relay-steps = The steps of this chain
relay-blank = A blank page!
relay-nobody-drew = And nobody drew a thing!
relay-fate = { $fate ->
    [survived] It survived!
   *[changed] Plot twist!
  }
relay-host-turns = { $name } turns the pages
relay-next-chain = Next chain
relay-previous-chain = Previous chain
relay-chains = All chains
relay-save = Save
relay-save-chain = Save this chain as a picture
relay-save-failed = This chain could not be saved just now. Try again at the end, where all chains are kept.
relay-pencils-down = Pencils down!
relay-headline = { $count ->
    [0] That is how rumours start!
    [one] One word made it all the way!
   *[other] { $count } words made it all the way!
  }

## Refusals and the text face

relay-too-many = Where players share a device, Relay takes at most { $max }. Give each a phone of their own, or have some sit out.
relay-draw-it = This turn is for drawing. Draw, and then say that you are done.
relay-word-resume = resume
relay-text-draw = Draw this, and then type done: { $text }
relay-text-caption = Look at the picture, and type what it shows.
relay-text-done = You are done. Type resume to take that back.
relay-text-chain = Chain { $chain } of { $count }
relay-text-word = It began as: { $text }
relay-text-drew = { $name } drew it.
relay-text-wrote = { $name } wrote: { $text }
relay-bot-hard-words = The built-in bot draws only plain things that it knows, so it will leave out much of these words.
