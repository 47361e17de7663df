# Reading packs. A reason follows its place ("Row 7: ..."), and names the mend where there is one.

# Why an entry cannot be played
pack-question-blank = The question is missing.
pack-question-long = The question is longer than { $limit } characters.
pack-answers-none = The question has no answers.
pack-answers-one = There is only one answer. Add at least one more to choose from.
pack-answers-many = There are more than { $limit } answers.
pack-answer-blank = Answer { $number } is empty.
pack-answer-long = Answer { $number } is longer than { $limit } characters.
pack-answer-twice = The answer “{ $value }” is there twice.
pack-right-missing = No answer is marked as right.
pack-right-unknown = The right answer is given as “{ $value }”, but there is no such answer.
pack-explanation-long = The explanation is longer than { $limit } characters.
pack-seconds = The time limit “{ $value }” is not a number of seconds from { $min } to { $max }.
pack-option-blank = One of the two options is empty.
pack-option-long = An option is longer than { $limit } characters.
pack-options-same = The two options are the same.

# Why a whole file is refused
pack-empty = There is nothing to read: the file or text has no entries.
pack-unusable = Nothing in it can be used. { $place }: { $reason }
