print("Type a line such as WWWB and press enter")
line = input()
out = ""
count = 0
for k in range(len(line)):
    count = count + 1
    if k == len(line) - 1 or line[k + 1] != line[k]:
        out = out + line[k] + str(count)
        count = 0

x = len(line) * 8
y = len(out) * 8
print("1) input size:", len(line), "chars x 8 =", x, "bits")
print("2) output size:", len(out), "chars x 8 =", y, "bits")
print("3) compression: (1 -", y, "/", x, ") x 100 =", (1 - y / x) * 100, "percent")
print("4) encoding:", line, "-->", out)
