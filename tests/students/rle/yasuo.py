# 实验3：游程编码
print("【实验3】游程编码")
s = input("请输入一串大写字母：")

result = ""
i = 0
while i < len(s):
    j = i
    while j < len(s) and s[j] == s[i]:
        j += 1
    result += s[i] + str(j - i)
    i = j

a = len(s) * 8
b = len(result) * 8
rate = round((1 - b / a) * 100, 2)

print("编码结果为" + result + "。")
print(f"压缩前占{a}位，压缩后占{b}位，压缩率为{rate}％。")
if rate < 0:
    print("注意：编码后反而变长了！")
