tug-of-war-rule-1 = One
tug-of-war-rule-2 = Two
tug-of-war-rule-3 = Three
tug-of-war-setting-best_of_three = Best of 3
tug-of-war-setting-slip = The rope slips back
