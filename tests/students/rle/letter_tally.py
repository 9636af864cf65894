print("Welcome to my RLE program!")
print("Type some letters and hit enter")
word = input()

counts = {}
for letter in word:
    if letter in counts:
        counts[letter] = counts[letter] + 1
    else:
        counts[letter] = 1

answer = ""
for letter, count in counts.items():
    answer = answer + letter + str(count)

size1 = len(word) * 8
size2 = len(answer) * 8
print("Your encoded word is", answer)
print("It used to take", size1, "bits and now it takes", size2, "bits")
print("That is a compression of", (1 - size2 / size1) * 100, "%")
input("Press Enter to exit")
