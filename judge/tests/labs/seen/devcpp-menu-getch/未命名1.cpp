#include<stdio.h>
#include<stdlib.h>
#include<conio.h>
#include<string>
#include<map>
#include<queue>
using namespace std;
string mb="135702684";
struct jd{
	string s;
	int g,f;
	bool operator<(const jd &o)const{return f>o.f;}
};
map<string,string> ba;
map<string,int> bu;
int hs(string s){
	int r=0;
	for(int i=0;i<9;i++){
		int p=mb.find(s[i]);
		r+=abs(p-i);//和目标位置差多少
	}
	return r;
}
void shuchu(string s){
	char buf[8];
	if(bu[s]>0) shuchu(ba[s]);
	itoa(bu[s],buf,10);
	printf("<%s>\n",buf);
	for(int i=0;i<9;i++) printf("%c%c",s[i]=='0'?'*':s[i],i%3==2?'\n':' ');
}
int main(){
	int xz,dx[4]={0,0,1,-1},dy[4]={1,-1,0,0};
	system("color 0A");
	printf("**********************\n*  1.输入宝石位置    *\n*  2.退出            *\n**********************\n请选择:");
	scanf("%d",&xz);
	if(xz!=1) return 0;
	printf("请按3行3列输入，空位输0:\n");
	jd a;
	for(int i=0;i<9;i++){
		int t;
		scanf("%d",&t);
		a.s+=char(t+48);
	}
	a.g=0;a.f=hs(a.s);
	bu[a.s]=0;
	priority_queue<jd> q;
	q.push(a);
	while(q.size()){
		a=q.top();q.pop();
		if(a.s==mb){
			shuchu(mb);
			printf("一共需要%d步\n",a.g);
			break;
		}
		int p=a.s.find('0');
		for(int d=0;d<4;d++){
			int x=p/3+dx[d],y=p%3+dy[d];
			if(x<0||y<0||x>2||y>2) continue;
			jd b=a;
			swap(b.s[p],b.s[x*3+y]);
			b.g++;
			if(bu.count(b.s)&&bu[b.s]<=b.g) continue;
			bu[b.s]=b.g;ba[b.s]=a.s;
			b.f=b.g+hs(b.s);
			q.push(b);
		}
	}
	printf("按任意键结束");
	getch();
	return 0;
}
