def encode(s):
    runs = []
    for c in s:
        if runs and runs[-1][0] == c:
            runs[-1][1] += 1
        else:
            runs.append([c, 1])
    return "".join(c + str(n) for c, n in runs)


s = input("请输入大写字母串：")
r = encode(s)
a = len(s) * 8
b = len(r) * 8
print("【压缩结果】")
print("编码后为" + r + "。")
print("原始大小为" + str(a) + "位，压缩后为" + str(b) + "位。")
print("压缩率为" + str(round((1 - b / a) * 100, 2)) + "％")
