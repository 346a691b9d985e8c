#include<iostream>
#include<string>
#include<queue>
#include<map>
using namespace std;
struct zt{
	string s;
	int bu;
	int gu;
};
bool operator>(zt a,zt b){
	return a.bu+a.gu>b.bu+b.gu;
}
int suan(string s){
	string e="135702684";
	int n=0;
	for(int i=0;i<9;i++){
		if(s[i]!=e[i]&&s[i]!='0')n++;
	}
	return n;
}
map<string,bool> m;
priority_queue<zt,vector<zt>,greater<zt> > q;
int main(){
	zt a,b;
	cout<<"请输入：";
	cin>>a.s;
	a.bu=0;
	a.gu=suan(a.s);
	q.push(a);
	while(q.empty()==false){
		a=q.top();
		q.pop();
		if(a.gu==0){
			cout<<"需要"<<a.bu<<"步"<<endl;
			break;
		}
		if(m[a.s]==true)continue;
		m[a.s]=true;
		int k;
		for(k=0;k<9;k++)if(a.s[k]=='0')break;
		b.bu=a.bu+1;
		if(k>2){//上
			b.s=a.s;
			b.s[k]=b.s[k-3];b.s[k-3]='0';
			b.gu=suan(b.s);
			q.push(b);
		}
		if(k<6){//下
			b.s=a.s;
			b.s[k]=b.s[k+3];b.s[k+3]='0';
			b.gu=suan(b.s);
			q.push(b);
		}
		if(k!=0&&k!=3&&k!=6){//左
			b.s=a.s;
			b.s[k]=b.s[k-1];b.s[k-1]='0';
			b.gu=suan(b.s);
			q.push(b);
		}
		if(k!=2&&k!=5&&k!=8){//右
			b.s=a.s;
			b.s[k]=b.s[k+1];b.s[k+1]='0';
			b.gu=suan(b.s);
			q.push(b);
		}
	}
	return 0;
}
