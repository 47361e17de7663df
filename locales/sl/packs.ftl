pack-question-blank = Manjka vprašanje.
pack-question-long = Vprašanje je daljše od { $limit } znakov.
pack-answers-none = Vprašanje nima odgovorov.
pack-answers-one = Odgovor je samo eden. Dodaj še vsaj enega, da bo kaj izbirati.
pack-answers-many = Odgovorov je več kot { $limit }.
pack-answer-blank = Odgovor { $number } je prazen.
pack-answer-long = Odgovor { $number } je daljši od { $limit } znakov.
pack-answer-twice = Odgovor »{ $value }« je naveden dvakrat.
pack-right-missing = Noben odgovor ni označen kot pravilen.
pack-right-unknown = Kot pravilni odgovor je navedeno »{ $value }«, a takega odgovora ni.
pack-explanation-long = Razlaga je daljša od { $limit } znakov.
pack-seconds = Časovna omejitev »{ $value }« ni število sekund od { $min } do { $max }.
pack-option-blank = Ena od obeh možnosti je prazna.
pack-option-long = Ena od možnosti je daljša od { $limit } znakov.
pack-options-same = Možnosti sta enaki.

pack-empty = Ni česa prebrati: v datoteki ali besedilu ni vnosov.
pack-unusable = Ničesar ni mogoče uporabiti. { $place }: { $reason }
